;; The parts of a set or bag, in the order of `EachPart`.

(global $part_bytes (mut i32) (i32.const 0))
(global $parts_limit (mut i32) (i32.const 0))

;; Lists at $out the parts of the words at $whole, and gives where they end. Each member has four words at
;; $members: its word's address in $part, its unit there, its count, and the count of it and all later ones.
(func $parts (param $out i32) (param $bytes i32) (param $field i64) (param $least i64) (param $most i64)
  (result i32)
  (local $at i32) (local $member i32) (local $word i64) (local $shift i64) (local $held i64) (local $left i64)
  (global.set $part_bytes (local.get $bytes))
  (global.set $parts_limit (i32.add (local.get $out) (i32.mul (local.get $bytes) (global.get $choices))))
  (local.set $member (global.get $members))
  (loop $words
    (i64.store (i32.add (global.get $part) (local.get $at)) (i64.const 0))
    (local.set $word (i64.load (i32.add (global.get $whole) (local.get $at))))
    (block $empty (loop $fields
      (br_if $empty (i64.eqz (local.get $word)))
      (local.set $shift (i64.ctz (local.get $word)))
      (local.set $shift (i64.sub (local.get $shift)
        (i64.extend_i32_u (i32.rem_u (i32.wrap_i64 (local.get $shift)) (i32.wrap_i64 (local.get $field))))))
      (local.set $held (i64.and (i64.shr_u (local.get $word) (local.get $shift))
        (i64.sub (i64.shl (i64.const 1) (local.get $field)) (i64.const 1))))
      (local.set $word (i64.sub (local.get $word) (i64.shl (local.get $held) (local.get $shift))))
      (i32.store (local.get $member) (i32.add (global.get $part) (local.get $at)))
      (i64.store offset=8 (local.get $member) (i64.shl (i64.const 1) (local.get $shift)))
      (i64.store offset=16 (local.get $member) (local.get $held))
      (local.set $member (i32.add (local.get $member) (i32.const 32)))
      (br $fields)))
    (br_if $words (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 8))) (local.get $bytes))))
  (i64.store offset=24 (local.get $member) (i64.const 0))
  (block $first (loop $backwards
    (br_if $first (i32.eq (local.get $member) (global.get $members)))
    (local.set $member (i32.sub (local.get $member) (i32.const 32)))
    (local.set $left (i64.add (local.get $left) (i64.load offset=16 (local.get $member))))
    (i64.store offset=24 (local.get $member) (local.get $left))
    (br $backwards)))
  (local.set $least (select (local.get $least) (i64.const 0) (i64.gt_s (local.get $least) (i64.const 0))))
  (block $done (loop $sizes
    (br_if $done (i64.gt_s (local.get $least) (local.get $most)))
    (br_if $done (i64.gt_s (local.get $least) (local.get $left)))
    (local.set $out (call $of_size (local.get $out) (global.get $members) (local.get $least)))
    (local.set $least (i64.add (local.get $least) (i64.const 1)))
    (br $sizes)))
  (local.get $out))

;; Lists each way to add $size more to $part, from this member on.
(func $of_size (param $out i32) (param $member i32) (param $size i64) (result i32)
  (local $at i32) (local $count i64) (local $before i64)
  (if (i64.eqz (local.get $size)) (then
    (if (i32.ge_u (local.get $out) (global.get $parts_limit)) (then (unreachable)))
    (loop $words
      (i64.store (i32.add (local.get $out) (local.get $at)) (i64.load (i32.add (global.get $part) (local.get $at))))
      (br_if $words (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 8))) (global.get $part_bytes))))
    (return (i32.add (local.get $out) (local.get $at)))))
  (block $done (loop $members
    (br_if $done (i64.lt_s (i64.load offset=24 (local.get $member)) (local.get $size)))
    (local.set $before (i64.load (local.tee $at (i32.load (local.get $member)))))
    (local.set $count (i64.load offset=16 (local.get $member)))
    (local.set $count (select (local.get $count) (local.get $size) (i64.lt_s (local.get $count) (local.get $size))))
    (loop $counts
      (i64.store (local.get $at)
        (i64.add (local.get $before) (i64.mul (local.get $count) (i64.load offset=8 (local.get $member)))))
      (local.set $out (call $of_size
        (local.get $out) (i32.add (local.get $member) (i32.const 32)) (i64.sub (local.get $size) (local.get $count))))
      (br_if $counts (i64.gt_s (local.tee $count (i64.sub (local.get $count) (i64.const 1))) (i64.const 0))))
    (i64.store (local.get $at) (local.get $before))
    (local.set $member (i32.add (local.get $member) (i32.const 32)))
    (br $members)))
  (local.get $out))
