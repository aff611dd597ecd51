from tallytale.cli.main import main

main()
