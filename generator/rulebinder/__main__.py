from rulebinder.commands import main

main(prog_name="rulebinder")
