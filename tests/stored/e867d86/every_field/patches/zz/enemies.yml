old_spare: {remove: true}
