name: {en: Every field, ko: 모든 항목}
version: "1.0"
author: Madang
description: Uses every field and form that release e867d86 offers.
dependencies: []
