title: ""
