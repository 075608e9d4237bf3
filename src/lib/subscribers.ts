/** A list of listeners to one kind of message. */
export class Subscribers<Message = void> {
  private readonly listeners: ((message: Message) => void)[] = [];

  add(listener: (message: Message) => void): void {
    this.listeners.push(listener);
  }

  tell(message: Message): void {
    for (const listener of this.listeners) listener(message);
  }
}

/** Like `Subscribers`, but a new listener is first told every earlier message. */
export class ReplayingSubscribers<Message> {
  private readonly subscribers = new Subscribers<Message>();
  private readonly earlier = new Set<Message>();

  add(listener: (message: Message) => void): void {
    this.subscribers.add(listener);
    for (const message of this.earlier) listener(message);
  }

  /** The same message is told only once. */
  tell(message: Message): void {
    if (this.earlier.has(message)) return;
    this.earlier.add(message);
    this.subscribers.tell(message);
  }
}
