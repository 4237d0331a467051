layout: article
