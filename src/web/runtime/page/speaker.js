// Plays the samples of sound/synth.c. A browser allows sound only after a key or a touch.
import { translated } from '../from-c.js';

/** @typedef {import('../game/game').Sound} Sound */

const MOST_RECORDINGS = 48;
const LIMITER_STEPS = 2048;

export class Speaker {
  constructor() {
    this.isMuted = false;
    /** @type {{audio: AudioContext, mix: GainNode} | null} */
    this.output = null;
    /** @type {AudioBufferSourceNode[]} the oldest first */
    this.voices = [];
    /** @type {Map<string, AudioBuffer>} */
    this.recordings = new Map();
  }

  /** Call it from an event of the player's. A page whose games are silent has no synthesiser. */
  wake() {
    if (this.isMuted || !translated.synth_sample || !window.AudioContext) return;
    if (!this.output) {
      const audio = new AudioContext();
      // A curve spans only -1 to 1, so the mix is first made that quiet.
      const loudest = translated.synth_voices();
      const curve = Float32Array.from({ length: LIMITER_STEPS + 1 }, (_zero, step) =>
        translated.synth_limit(((2 * step) / LIMITER_STEPS - 1) * loudest));
      const mix = new GainNode(audio, { gain: 1 / loudest });
      mix.connect(new WaveShaperNode(audio, { curve })).connect(audio.destination);
      this.output = { audio, mix };
    }
    if (this.output.audio.state !== 'running') this.output.audio.resume();
  }

  /** @type {(sound: Sound) => AudioBuffer | null} */
  recording({ effect, hertz, seconds }) {
    const key = `${effect} ${hertz} ${seconds}`;
    const known = this.recordings.get(key);
    const length = translated.synth_length(effect, hertz, seconds);
    if (known || length === 0) return known ?? null;

    const buffer = new AudioBuffer({ length, sampleRate: translated.synth_rate() });
    const samples = buffer.getChannelData(0);
    for (let i = 0; i < length; i++)
      samples[i] = translated.synth_sample(effect, hertz, seconds, i);
    if (this.recordings.size === MOST_RECORDINGS) this.recordings.clear();
    this.recordings.set(key, buffer);
    return buffer;
  }

  /** @type {(sound: Sound) => void} */
  play(sound) {
    if (this.isMuted || this.output?.audio.state !== 'running') return;
    const buffer = this.recording(sound);
    if (!buffer) return;
    if (this.voices.length === translated.synth_voices()) this.voices.shift()?.stop();
    const voice = new AudioBufferSourceNode(this.output.audio, { buffer });
    voice.onended = () => (this.voices = this.voices.filter((other) => other !== voice));
    voice.connect(this.output.mix);
    voice.start();
    this.voices.push(voice);
  }

  hush() {
    for (const voice of this.voices.splice(0)) voice.stop();
  }
}
