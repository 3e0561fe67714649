name: {en: Cookbook, ko: 능력 요리책}
version: "1.0"
description: Thirty abilities to copy, the units and enemies that hold them, and a stage that shows them.
