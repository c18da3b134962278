"""The tools that turn the game into a static site. `./build.sh` runs them."""
