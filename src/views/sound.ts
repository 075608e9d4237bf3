import type { Cue } from "../match/pacing";

type Note = readonly [hertz: number, startSeconds: number, lengthSeconds: number];

const VOLUME = 0.18;
const SILENCE = 0.001;
const POINTS_PER_OCTAVE = 36;
const TOP_TURN_TOTAL = 54;

// prettier-ignore
const TUNES: Record<Cue, readonly Note[]> = {
  tumble: [[330, 0, 0.04], [260, 0.1, 0.04], [370, 0.22, 0.04], [290, 0.36, 0.04]],
  rolled: [[440, 0, 0.12]],
  bust: [[262, 0, 0.18], [175, 0.15, 0.35]],
  wiped: [[262, 0, 0.18], [196, 0.15, 0.18], [131, 0.3, 0.5]],
  held: [[523, 0, 0.12], [784, 0.08, 0.25]],
  won: [[523, 0, 0.2], [659, 0.12, 0.2], [784, 0.24, 0.2], [1047, 0.36, 0.6]],
};

/** Milliseconds on, off, on. */
const VIBRATIONS: Partial<Record<Cue, number[]>> = {
  rolled: [10],
  bust: [30, 50, 30],
  wiped: [30, 50, 30, 50, 60],
  held: [20],
  won: [20, 60, 20, 60, 50],
};

let audio: AudioContext | undefined;

/** Plays a cue's tune and vibration. The pitch rises with the turn total. */
export function playCue(cue: Cue, turnTotal = 0): void {
  // Made on first use, since browsers only let audio start after a press.
  audio ??= new AudioContext();
  void audio.resume();
  const rise = cue === "won" ? 1 : 2 ** (Math.min(turnTotal, TOP_TURN_TOTAL) / POINTS_PER_OCTAVE);
  for (const [hertz, ...timing] of TUNES[cue]) playNote(audio, [hertz * rise, ...timing]);

  const vibration = VIBRATIONS[cue];
  if (vibration) navigator.vibrate?.(vibration);
}

function playNote(audio: AudioContext, [frequency, start, length]: Note): void {
  const startTime = audio.currentTime + start;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency });
  const envelope = new GainNode(audio, { gain: SILENCE });
  // A short rise keeps the note from clicking.
  envelope.gain
    .setValueAtTime(SILENCE, startTime)
    .linearRampToValueAtTime(VOLUME, startTime + 0.005)
    .exponentialRampToValueAtTime(SILENCE, startTime + length);
  tone.connect(envelope).connect(audio.destination);
  tone.start(startTime);
  tone.stop(startTime + length);
}
