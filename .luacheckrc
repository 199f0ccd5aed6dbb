std = "luajit"
max_line_length = 100
files["examples/love"] = {std = "+love"}
