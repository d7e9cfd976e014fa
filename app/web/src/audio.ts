import { type Library, Sound, sampleRate } from "./library";
import { embedded } from "./payload";

/** The desktop's sounds and music. It stays silent until `wake`, which takes a touch or a key. */
export class Audio {
  private out?: { context: AudioContext; sounds: GainNode; music: GainNode };
  private readonly buffers = new Map<number, AudioBuffer>();
  private volumes = { sounds: 0, music: 0 };

  constructor(private readonly library: Library) {
    document.addEventListener("visibilitychange", () => {
      void (document.hidden ? this.out?.context.suspend() : this.out?.context.resume());
    });
  }

  /** Composing takes a moment, which is best spent while a menu is being read. */
  prepare(): void {
    for (let sound = Sound.First; sound <= Sound.Last; ++sound) this.bufferOf(sound);
    if (!document.getElementById("data-music")) this.bufferOf(Sound.Music);
  }

  wake(): void {
    if (this.out) {
      if (this.out.context.state !== "running") void this.out.context.resume();
      return;
    }
    const context = new AudioContext();
    const limiter = new DynamicsCompressorNode(context, { threshold: -3, knee: 0, ratio: 20 });
    limiter.connect(context.destination);
    const [sounds, music] = [new GainNode(context), new GainNode(context)];
    for (const channel of [sounds, music]) channel.connect(limiter);
    this.out = { context, sounds, music };
    this.setVolumes(this.volumes);
    void this.musicFor(context).then((buffer) => {
      const source = new AudioBufferSourceNode(context, { buffer, loop: true });
      source.connect(music);
      source.start();
    });
  }

  setVolumes({ sounds, music }: { sounds: number; music: number }): void {
    this.volumes = { sounds, music };
    if (!this.out) return;
    // The ear hears a square as an even rise.
    this.out.sounds.gain.value = sounds ** 2;
    this.out.music.gain.value = music ** 2;
  }

  play(sound: number, pitch = 1): void {
    if (this.out?.context.state !== "running") return;
    const source = new AudioBufferSourceNode(this.out.context, { buffer: this.bufferOf(sound), playbackRate: pitch });
    source.connect(this.out.sounds);
    source.start();
  }

  /** Ours, unless the pack has music that this browser can read. */
  private async musicFor(context: AudioContext): Promise<AudioBuffer> {
    const own = embedded("music");
    return await (own && context.decodeAudioData(own.buffer).catch(() => undefined)) ?? this.bufferOf(Sound.Music);
  }

  private bufferOf(sound: number): AudioBuffer {
    let buffer = this.buffers.get(sound);
    if (!buffer) {
      const samples = this.library.samples(sound);
      buffer = new AudioBuffer({ length: samples.length, sampleRate });
      buffer.copyToChannel(samples, 0);
      this.buffers.set(sound, buffer);
    }
    return buffer;
  }
}
