"""`python -m uptimal`, which is the `uptimal` command."""

from _uptimal_command import main

if __name__ == "__main__":
    main()
