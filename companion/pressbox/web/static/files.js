// Sends the chosen files, one at a time, and fetches those that the console offers.
"use strict";

const mostBytes = Number(byId("sending").dataset.mostBytes);

// Gives the reason, if it was refused.
async function upload(file) {
  if (file.size > mostBytes) return `It is larger than the limit of ${mostBytes / 1e6} MB.`;
  try {
    // With no referrer at all, some browsers would call their origin "null", which the console refuses.
    const options = { method: "POST", body: file, referrerPolicy: "same-origin" };
    const reply = await fetch(`${base}/files?name=${encodeURIComponent(file.name)}`, options);
    return reply.ok ? "" : await reply.text();
  } catch (error) {
    return "The console is out of reach.";
  }
}

document.addEventListener("change", async (event) => {
  const files = Array.from(event.target.files), refusals = [];
  for (const file of files) {
    byId("sending").textContent = `Sending ${files.indexOf(file) + 1} of ${files.length}…`;
    const refusal = await upload(file);
    if (refusal) refusals.push(`${file.name} was not sent. ${refusal}`);
  }
  byId("sending").textContent = refusals.join("\n");
  event.target.value = "";
});

// The parts are the same for every link, so they cannot hold its path.
function linkFiles() {
  all("[data-file]").forEach((link) => (link.href = `${base}/files/${link.dataset.file}`));
}
document.addEventListener("heard", linkFiles);
linkFiles();
