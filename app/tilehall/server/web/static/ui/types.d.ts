declare namespace Ui {
  /** The description of an element, made by `h`. */
  interface Node { selector: string; props: Props; children: (Node | string)[] }
  type Props = { [name: string]: any };
  type Content = Node | string | number | false | null | undefined | Content[];

  interface Page {
    /** Aborts when the visitor leaves the page. */
    signal: AbortSignal;
    show(title: string, content: Content): void;
  }
}
