import pytest

from web.runtime.shared_calls import share_calls

MODULE = """(module
 (type $0 (func (param i32 f64) (result i32)))
 (type $1 (func))
 (type $2 (func (param i64)))
 (func $main
  (drop (call_indirect (type $0) (i32.const 1) (f64.const 2) (i32.const 7)))
  (call_indirect (type $1) (i32.const 8))
  (call_indirect (type $1) (i32.const 9))
 )
)
"""


def test_each_signature_that_is_called_gets_one_function():
    shared = share_calls(MODULE).replace("(drop (i32.const 0))", "")
    assert "(drop (call $by_pointer_0 (i32.const 1) (f64.const 2) (i32.const 7)))" in shared
    assert shared.splitlines()[-3:] == [
        " (func $by_pointer_0 (param i32 f64 i32) (result i32) "
        " (call_indirect (type $0) (local.get 0) (local.get 1) (local.get 2)))",
        " (func $by_pointer_1 (param i32)  (call_indirect (type $1) (local.get 0)))",
        ")",
    ]


@pytest.mark.parametrize("change", [("ect (type", "ect $table (type"), ("(func))", "(sub (func)))")])
def test_text_that_it_cannot_read_stops_the_build(change):
    with pytest.raises(SystemExit, match="cannot read the calls"):
        share_calls(MODULE.replace(*change))
