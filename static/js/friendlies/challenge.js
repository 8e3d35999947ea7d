// The word goes with the acceptance, because a slow phone might load the wheel after kick-off.

import { wordFor } from "../check/keepsake.js";

function addWord() {
  const word = document.getElementById("word");
  if (word) word.value = wordFor(word.dataset.match, word.dataset.commitment);
}

document.addEventListener("redrawn", addWord);
addWord();
