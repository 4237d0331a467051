title: T
layout: article
title: U
