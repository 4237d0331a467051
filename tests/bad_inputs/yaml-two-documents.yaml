---
title: T
---
body: x
