# shellcheck shell=bash
# Completion for the pageflip command, in bash. It asks the command what there is.
_pageflip() {
  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} choices=
  if [ "$COMP_CWORD" = 1 ] || { [ "$COMP_CWORD" = 2 ] && [ "$before" = help ]; }; then
    choices=$("$1" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\).*/\1/p')
  elif [ "$COMP_CWORD" = 2 ] && [ "$before" = export ]; then
    choices="web linux windows dos"
  elif [[ $word == -* ]]; then
    choices=$("$1" help "${COMP_WORDS[1]}" 2>/dev/null | sed -n 's/^  \(-[a-z-]*\).*/\1/p')
  elif [[ $before == --* ]]; then
    # An option's line of help may list its values, as in 6|8.
    choices=$("$1" help "${COMP_WORDS[1]}" 2>/dev/null | grep -F -e "  $before " |
      grep -oE '[a-z0-9]+(\|[a-z0-9]+)+' | tr '|' ' ')
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _pageflip pageflip
