"use strict";
const byId = (id) => document.getElementById(id);
const { runs, moves } = JSON.parse(byId("data").textContent);
const svg = document.querySelector("#sheet svg");

function panAndZoom() {
  const board = byId("board"), sheet = byId("sheet"), fingers = new Map();
  const { width, height } = svg.viewBox.baseVal;
  let scale = 1, x = 0, y = 0, least = 1;

  function show() {
    const keep = (at, size, room) =>
      size < room ? (room - size) / 2 : Math.min(0, Math.max(room - size, at));
    x = keep(x, width * scale, board.clientWidth);
    y = keep(y, height * scale, board.clientHeight);
    sheet.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
    if (!fingers.size) byId("marks")?.setAttribute("stroke-width", 4 / scale);
  }
  function zoom(factor, atX = board.clientWidth / 2, atY = board.clientHeight / 2) {
    factor = Math.max(least, Math.min(scale * factor, Math.max(least, 120 / runs.radius))) / scale;
    [scale, x, y] = [scale * factor, atX + (x - atX) * factor, atY + (y - atY) * factor];
    show();
  }
  function fit() {
    scale = least = Math.min(board.clientWidth / width, board.clientHeight / height);
    show();
  }
  function within(event) {
    const box = board.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  }
  function grip() {
    const [one, other = one] = [...fingers.values()];
    const apart = Math.hypot(one[0] - other[0], one[1] - other[1]);
    return [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2, apart];
  }

  board.onpointerdown = (event) => {
    if (event.target.closest("nav")) return;
    board.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, within(event));
    // While it moves it is a picture, which is quick. Afterwards it is drawn sharp again.
    sheet.classList.add("moving");
  };
  board.onpointermove = (event) => {
    if (!fingers.has(event.pointerId)) return;
    const before = grip();
    fingers.set(event.pointerId, within(event));
    const after = grip();
    x += after[0] - before[0];
    y += after[1] - before[1];
    zoom(before[2] && after[2] ? after[2] / before[2] : 1, after[0], after[1]);
  };
  board.onpointerup = board.onpointercancel = (event) => {
    fingers.delete(event.pointerId);
    sheet.classList.toggle("moving", fingers.size > 0);
    show();
  };
  // Or Chrome takes a swipe for a fling, and swallows the next tap to stop it.
  board.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  board.onwheel = (event) => {
    event.preventDefault();
    zoom(event.deltaY < 0 ? 1.25 : 0.8, ...within(event));
  };
  byId("zoom-in").onclick = () => zoom(1.6);
  byId("zoom-out").onclick = () => zoom(1 / 1.6);
  byId("fit").onclick = fit;
  Object.assign(sheet.style, { width: `${width}px`, height: `${height}px` });
  new ResizeObserver(fit).observe(board);
  fit();
}

function drawRuns() {
  const anyOf = (some) => some[Math.floor(Math.random() * some.length)];
  const apart = (one, other) => !other || !one.names.some((it) => other.names.includes(it));
  let count = 0, used = [], start, end;

  function unused(other, tried) {
    const fitting = runs.numbers.filter((it) => apart(it, other));
    const uses = (it) => used.filter((number) => number === it.number).length;
    const left = fitting.filter((it) => !runs.uses || uses(it) < runs.uses);
    if (!left.length) used = [];
    const some = left.length ? left : fitting;
    return anyOf(some.filter((it) => it !== tried)) || anyOf(some) || other;
  }
  function destination() {
    const isSpecial = runs.cycle.includes(((count - 1) % runs.cycle.at(-1)) + 1);
    return isSpecial ? { names: [anyOf(runs.special)], places: [] } : unused(start, end);
  }
  function show() {
    const words = (it) => `${it.number || "★"} ${it.names.join(" / ")}`;
    byId("run").textContent = `${runs.title.replace("{}", count)}: ${words(start)} → ${words(end)}`;
    byId("other-start").hidden = byId("other-end").hidden = false;
    const rings = [[start, "#188a42"], [end, "#d6249f"]].flatMap(([{ places }, stroke]) =>
      places.map(([cx, cy]) => {
        const ring = document.createElementNS(svg.namespaceURI, "circle");
        Object.entries({ cx, cy, stroke, r: runs.radius }).forEach((it) => ring.setAttribute(...it));
        return ring;
      }),
    );
    byId("marks").replaceChildren(...rings);
  }

  let isChained = false;
  byId("draw").onclick = () => {
    if (count) used.push(...[isChained ? undefined : start.number, end.number].filter(Boolean));
    count += 1;
    isChained = Boolean(runs.chain && end && end.number);
    start = isChained ? end : unused();
    end = undefined;
    end = destination();
    show();
  };
  byId("other-start").onclick = () => {
    [start, isChained] = [unused(end, start), false];
    show();
  };
  byId("other-end").onclick = () => {
    end = destination();
    show();
  };
}

function slideThroughMoves() {
  const slider = byId("move"), pieces = [...svg.querySelectorAll("[data-from]")];
  function show() {
    const move = slider.valueAsNumber, [cash, log] = moves[move];
    for (const it of pieces) {
      const isThere = it.dataset.from <= move && move < it.dataset.until;
      it.setAttribute("display", isThere ? "inline" : "none");
    }
    document.querySelectorAll("#cash b").forEach((it, seat) => (it.textContent = cash[seat]));
    byId("log").textContent = `${move}/${slider.max}  ${log}`;
  }
  slider.oninput = show;
  byId("back").onclick = () => (slider.stepDown(), show());
  byId("on").onclick = () => (slider.stepUp(), show());
  show();
}

panAndZoom();
if (byId("draw")) drawRuns();
if (byId("move")) slideThroughMoves();
