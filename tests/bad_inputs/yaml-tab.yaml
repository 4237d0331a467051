title: T
style:
	decimal: comma
