title: T
slug: ../../elsewhere
