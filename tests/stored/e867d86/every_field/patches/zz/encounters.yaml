old_pair: {monsters: {append: [viper]}}
