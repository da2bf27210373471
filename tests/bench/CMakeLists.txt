# Every case of the benchmark gives the right result. No time is judged.
if(TARGET ringfx-bench)
    ringfx_add_gpu_command(bench ringfx-bench --quick --all --passes --json --no-godot LONG
                           NO_MORE_ON_ZINK)
endif()
