echo no
exit 1
