// Added to the end of an exported page. It works the controls as a person would, and reports what it finds.
const findings = [];
const expect = (what, holds) => findings.push(`${holds ? "ok" : "FAILED"}: ${what}`);
const control = id => document.getElementById(id);
const picture = () => control("picture").innerHTML.trim();
const status = () => document.querySelector(".status").textContent;
const places = () =>
  [...document.querySelectorAll(".pitch > svg > g")].map(token => token.getBoundingClientRect()).map(box => [box.x, box.y]).join();
const scrubTo = value => {
  control("scrub").value = value;
  control("scrub").dispatchEvent(new Event("input"));
};

// A clock of our own, so that playing takes no time and always goes the same way.
let due = null;
window.requestAnimationFrame = callback => (due = callback, 1);
window.cancelAnimationFrame = () => { due = null; };
const letPass = seconds => { for (let now = 1; due && now <= 1000 * seconds + 1; now += 20) due(now); };

try {
  const first = picture(), start = places();
  expect("it opens on frame 0", status().endsWith("frame 0"));
  control("step").click();
  expect("Step goes on", !status().endsWith("frame 0"));
  for (let i = 0; i < 80; i++) control("step").click();
  expect("something has moved on the pitch", start !== "" && places() !== start);
  for (let i = 0; i < 81; i++) control("back").click();
  expect("Back returns to the first picture", picture() === first);

  control("play").click();
  letPass(1.01);
  expect("a second of play is a second on the clock", /(^| )1\.0\d s/.test(status()));
  control("play").click();
  expect("Pause stops it", due === null);

  scrubTo(control("scrub").max);
  const last = new DOMParser().parseFromString(expectedLast, "text/html").getElementById("picture");
  expect("the last picture is as the program draws it", picture() === last.innerHTML.trim());
  scrubTo(0);
  expect("scrubbing back returns to the first picture", picture() === first);

  expect("the page is as wide as a phone", innerWidth === 360 && document.documentElement.scrollWidth <= 360);
  expect("the controls are in view", control("play").getBoundingClientRect().bottom <= innerHeight);
  expect("names stay text", !window.injected && !document.querySelector("img") && document.title.includes("<img"));
  expect("nothing was fetched", performance.getEntriesByType("resource").length === 0);
} catch (error) {
  expect(error, false);
}
parent.postMessage(findings.join("\n") + "\nfinished", "*");
