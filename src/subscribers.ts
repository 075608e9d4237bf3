/** Whoever has asked to hear of one thing's changes. */
export class Subscribers<News = void> {
  private readonly listeners: ((news: News) => void)[] = [];

  add(listener: (news: News) => void): void {
    this.listeners.push(listener);
  }

  tell(news: News): void {
    for (const listener of this.listeners) listener(news);
  }
}

/** Subscribers who may come late, and are then told what they have missed. */
export class Reports<News> {
  private readonly subscribers = new Subscribers<News>();
  private readonly earlier = new Set<News>();

  add(listener: (news: News) => void): void {
    this.subscribers.add(listener);
    for (const news of this.earlier) listener(news);
  }

  /** The same news is told only once. */
  tell(news: News): void {
    if (this.earlier.has(news)) return;
    this.earlier.add(news);
    this.subscribers.tell(news);
  }
}
