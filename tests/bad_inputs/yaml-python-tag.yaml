title: !!python/object/apply:os.getcwd []
