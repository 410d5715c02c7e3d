from refusalwatch.cli.main import main

main()
