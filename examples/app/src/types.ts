export interface Book {
  id: number
  title: string
  author: string
  read: boolean
}

export interface BookRowProps extends Pick<Book, 'title' | 'author'> {
  hue?: number
}

export type Shelf = 'All' | 'To read' | 'Read'
