// The runtime and the games are in the page as text_packed() wrote them, at a third of their size.
/* global DecompressionStream */
(async () => {
  /** @type {(element: HTMLElement) => Promise<string>} */
  function unpack({ dataset: { packed = '' } }) {
    const zipped = new Blob([Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0))]);
    return new Response(zipped.stream().pipeThrough(new DecompressionStream('gzip'))).text();
  }

  const holders = Array.from(document.querySelectorAll('template'));
  const [runtime, ...games] = await Promise.all(holders.map(unpack));
  games.forEach((json, i) => holders[i + 1].content.append(json));
  const script = document.createElement('script');
  script.text = runtime;
  document.body.appendChild(script).remove();
  games.forEach((_json, i) => holders[i + 1].content.replaceChildren());
})();
