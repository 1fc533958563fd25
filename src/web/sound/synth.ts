/** A sound that starts at once and dies away. Its pitch glides, in hertz; times are in seconds. */
export interface Voice {
  /** Noise is heard through a low-pass filter, and the pitch is its cut-off. */
  readonly wave: 'sine' | 'triangle' | 'noise';
  readonly from: number;
  readonly to?: number;
  readonly after?: number;
  readonly lasts: number;
  readonly gain: number;
}

/** Long enough to keep the start from clicking. */
const ATTACK = 0.008;
/** An exponential ramp can't reach 0. */
const SILENCE = 0.001;

export function sound(context: BaseAudioContext, voice: Voice, delay: number): void {
  const { from, to = from, after = 0, lasts, gain } = voice;
  const start = context.currentTime + delay + after;
  const end = start + lasts;
  const { source, pitch, output } = voice.wave === 'noise' ? noise(context, lasts) : tone(context, voice.wave);
  pitch.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + ATTACK);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
  output.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(end);
}

interface Instrument {
  readonly source: AudioScheduledSourceNode;
  readonly pitch: AudioParam;
  readonly output: AudioNode;
}

function tone(context: BaseAudioContext, type: OscillatorType): Instrument {
  const source = new OscillatorNode(context, { type });
  return { source, pitch: source.frequency, output: source };
}

function noise(context: BaseAudioContext, seconds: number): Instrument {
  const buffer = context.createBuffer(1, Math.ceil(seconds * context.sampleRate), context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  const source = new AudioBufferSourceNode(context, { buffer });
  const filter = new BiquadFilterNode(context, { type: 'lowpass' });
  return { source, pitch: filter.frequency, output: source.connect(filter) };
}
