// The Rules page's cup calculator.

import { partsOf } from "../dom.js";
import { calculator, percent } from "./calculator.js";

const parts = partsOf(document.getElementById("cup"));

calculator(parts, ({ chance }) => {
  parts.chance.textContent = percent(chance);
  parts.meaning.textContent = `About 1 in ${Math.round(1 / chance)} for the lower club`;
  parts.meter.value = chance;
});
