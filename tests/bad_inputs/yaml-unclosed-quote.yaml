title: "T
layout: article
