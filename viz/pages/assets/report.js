"use strict";
const { elements, replays } = JSON.parse(document.getElementById("data").textContent);
const byId = id => document.getElementById(id);
const rows = [...byId("results").children];
let scenario = -1;
let frame = 0;

// The format is that of viz/pages/figure_packer.hpp.
function drawFigure(places, [width, height, ...runs]) {
  let markup = "";
  for (let run = 0; run < runs.length; run += 2) {
    for (let at = 3 * runs[run]; at < 3 * (runs[run] + runs[run + 1]); at += 3) {
      markup += `<g transform="translate(${places[at + 1]} ${places[at + 2]})">${elements[places[at]]}</g>`;
    }
  }
  const figure = byId("figure");
  figure.setAttribute("viewBox", `0 0 ${width} ${height}`);
  // As large as fits the window. A click enlarges it.
  figure.style.width = `min(max(100vh - 9.5rem, 20rem) * ${width / height}, ${1.4 * width}px)`;
  figure.onclick = () => figure.classList.toggle("enlarged");
  figure.innerHTML = markup;
}

// Scrolls the list, and never the page.
function markCurrent(list, index) {
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const item = list.children[index];
  item.firstElementChild.setAttribute("aria-current", "true");
  const lowest = item.offsetTop + item.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(item.offsetTop, Math.max(list.scrollTop, lowest));
}

function showFrame(wanted) {
  const replay = replays[scenario];
  if (!replay) {
    return;
  }
  const last = replay.frames.length - 1;
  frame = Math.max(0, Math.min(last, wanted));
  drawFigure(replay.places, replay.frames[frame].figure);
  byId("figure").setAttribute("aria-label", replay.frames[frame].text);
  byId("counter").value = `${replay.first + frame} / ${replay.steps}`;
  byId("slider").max = last;
  byId("slider").value = frame;
  byId("first").disabled = byId("back").disabled = frame === 0;
  byId("next").disabled = byId("last").disabled = frame === last;
  markCurrent(byId("steps"), frame);
}

function listSteps(replay) {
  byId("steps").replaceChildren(...replay.frames.map(({ text, refused }, index) => {
    const item = document.createElement("li");
    const button = item.appendChild(document.createElement("button"));
    item.classList.toggle("refused", refused);
    item.classList.toggle("failed", replay.failed && index === replay.frames.length - 1);
    button.textContent = text;
    button.dataset.step = replay.first + index;
    button.onclick = () => showFrame(index);
    return item;
  }));
}

// Without a step, a failed scenario opens where it failed, and any other at its start.
function showScenario(index, step = NaN) {
  if (!rows[index]) {
    return;
  }
  scenario = index;
  const replay = replays[index];
  const verdict = rows[index].querySelector("pre");
  markCurrent(byId("results"), index);
  byId("replay").hidden = false;
  byId("name").textContent = rows[index].querySelector("span").textContent;
  byId("file").textContent = rows[index].querySelector("small").textContent;
  byId("verdict").textContent = verdict?.textContent ?? "";
  byId("verdict").hidden = !verdict;
  byId("controls").hidden = byId("player").hidden = !replay;
  byId("partial").hidden = !replay || replay.frames.length > replay.steps;
  if (replay) {
    listSteps(replay);
    showFrame(Number.isInteger(step) ? step - replay.first : replay.failed ? Infinity : 0);
  }
}

function showNeighbour(direction) {
  let index = scenario + direction;
  while (rows[index]?.hidden) {
    index += direction;
  }
  showScenario(index);
}

// "#12.3" is step 3 of the twelfth scenario.
function followAddress() {
  const [, number, step] = location.hash.match(/^#(\d+)(?:\.(\d+))?$/) ?? [];
  showScenario(number - 1, Number(step));
}

const keys = {
  ArrowLeft: byId("back").onclick = () => showFrame(frame - 1),
  ArrowRight: byId("next").onclick = () => showFrame(frame + 1),
  Home: byId("first").onclick = () => showFrame(0),
  End: byId("last").onclick = () => showFrame(Infinity),
  j: () => showNeighbour(1),
  k: () => showNeighbour(-1),
};
document.onkeydown = event => {
  if (keys[event.key] && event.target !== byId("filter") && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    keys[event.key]();
  }
};
byId("slider").oninput = event => showFrame(Number(event.target.value));
byId("filter").oninput = event => {
  const wanted = event.target.value.toLowerCase();
  rows.forEach(row => { row.hidden = !`${row.firstElementChild.title} ${row.textContent}`.toLowerCase().includes(wanted); });
};
rows.forEach((row, index) => { row.firstElementChild.onclick = () => showScenario(index); });
window.onhashchange = followAddress;

document.body.classList.add("scripted");
showScenario(Math.max(0, rows.findIndex(row => row.className === (byId("results").querySelector(".failed") ? "failed" : "error"))));
followAddress();
