name: Hard Bargain
version: "1.0"
description: Enemies are tougher and pay more, saving pays better, and selling pays less.
