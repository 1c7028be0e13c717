"""Made-up exports for Vermont, in the forms that overpass turbo and QGIS write."""

import json

WINOOSKI = [[-72.3, 44.42], [-72.58, 44.26], [-72.76, 44.34], [-73.0, 44.42], [-73.27, 44.53]]
CONNECTICUT = [[-72.05, 44.15], [-72.2, 43.85], [-72.32, 43.63], [-72.4, 43.4]]


def ring(west, south, east, north):
    return [[[west, south], [east, south], [east, north], [west, north], [west, south]]]


def feature(kind, coordinates, **tags):
    return {
        "type": "Feature",
        "properties": tags,
        "geometry": {"type": kind, "coordinates": coordinates},
    }


def osm(kind, coordinates, **tags):
    return feature(kind, coordinates, **{"@id": "way/1"}, **tags)


WATERS = [
    osm("LineString", WINOOSKI[2:], waterway="river", name="Winooski"),
    osm("LineString", WINOOSKI[:3], waterway="river", name="Winooski"),
    osm("LineString", CONNECTICUT, waterway="river", name="Connecticut"),
    osm("LineString", [[-73.1, 43], [-72.6, 43.9]], highway="primary", name="Route 7"),
    osm("Polygon", ring(-72.75, 43.72, -72.58, 43.82), natural="water", name="Long Pond"),
    osm("Polygon", ring(-72.9, 43.2, -72.7, 43.3), natural="water", water="river"),
    osm("Point", [-72.5, 44.78], place="village", name="<b>Eden</b> & Co", population="1,323"),
    osm("Point", [-72.9, 43.95], amenity="school", name="School"),
]


def written(file, features, **more):
    file.write_text(json.dumps({"type": "FeatureCollection", "features": features} | more), "utf-8")
    return file
