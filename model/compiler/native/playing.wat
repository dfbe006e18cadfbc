;; Random games, as `PythonEngine` plays them. $owner, $force, $offers and $fire are made from the tables.
;;
;; The word of a layer at $layers has bit 1 if chance decides there, 2 if it has a timer, and 4 if it ends the game.
;; That of a row at $rows has bit 1 for a decision, and 2 for a timer.

(start $begin_twister)

;; Plays games from the state at $old. Each leaves at $outcomes its last owner, result, turns and decisions.
(func (export "play") (param $number i32) (param $games i32) (param $key_length i32) (param $turn_ends i32)
  (param $per_clock i64) (param $steps i64)
  (local $game i32) (local $outcome i32) (local $turns i64) (local $before i64) (local $n i32)
  (local.set $before (call $turns (local.get $turn_ends)))
  (loop $games
    (if (i32.eqz (i32.and (local.get $game) (i32.const 7)))
      (then (call $seed (i32.add (local.get $number) (local.get $game)) (local.get $key_length))))
    (call $take_lane (i32.and (local.get $game) (i32.const 7)))
    (memory.copy (global.get $state) (global.get $old) (global.get $state_bytes))
    (local.set $outcome (i32.add (global.get $outcomes) (i32.shl (local.get $game) (i32.const 5))))
    (call $game (local.get $outcome) (local.get $per_clock) (local.get $steps))
    (i64.store offset=8 (local.get $outcome) (i64.load (global.get $result)))
    (local.set $turns (call $turns (local.get $turn_ends)))
    (i64.store offset=16 (local.get $outcome) (i64.add (i64.const 1) (i64.sub (local.get $turns) (local.get $before))))
    (local.set $before (local.get $turns))
    (br_if $games (i32.lt_u (local.tee $game (i32.add (local.get $game) (i32.const 1))) (local.get $games)))))

;; How often the first $rows of those listed at $turn_ends have fired.
(func $turns (param $rows i32) (result i64) (local $turns i64)
  (block $done (loop $rows
    (br_if $done (i32.eqz (local.get $rows)))
    (local.set $rows (i32.sub (local.get $rows) (i32.const 1)))
    (local.set $turns (i64.add (local.get $turns) (i64.load (i32.add (global.get $fired)
      (i32.shl (i32.load (i32.add (global.get $turn_ends) (i32.shl (local.get $rows) (i32.const 3)))) (i32.const 3))))))
    (br $rows)))
  (local.get $turns))

(func $settle (export "settle") (param $layer i64) (result i64) (local $owner i64) (local $run i32)
  (loop $forced
    (if (i64.lt_s (local.tee $owner (call $force (local.get $layer))) (i64.const 0)) (then (return (local.get $layer))))
    (local.set $layer (local.get $owner))
    (br_if $forced (i32.le_u (local.tee $run (i32.add (local.get $run) (i32.const 1))) (global.get $forced_steps))))
  (unreachable))

(func $game (param $outcome i32) (param $per_clock i64) (param $steps i64)
  (local $layer i64) (local $kind i32) (local $end i32) (local $offer i32) (local $row i32)
  (local $decisions i64) (local $last_clock i64) (local $total i64) (local $point i64) (local $start i64)
  (local.set $layer (call $owner))
  (block $over (loop $step
    (br_if $over (i64.lt_s (local.tee $steps (i64.sub (local.get $steps) (i64.const 1))) (i64.const 0)))
    (local.set $end (call $offers (local.tee $layer (call $settle (local.get $layer)))))
    (local.set $kind
      (i32.load (i32.add (global.get $layers) (i32.shl (i32.wrap_i64 (local.get $layer)) (i32.const 3)))))
    (if (i32.eq (local.get $end) (local.tee $offer (global.get $offers)))
      (then (br_if $over (i32.and (local.get $kind) (i32.const 4))) (unreachable)))
    (if (i32.and (local.get $kind) (i32.const 2)) (then
      (if (call $clock_or_not (local.get $end)
          (i64.ge_s (i64.sub (local.get $decisions) (local.get $last_clock)) (local.get $per_clock)))
        (then (local.set $last_clock (local.get $decisions))))))
    (local.set $total (i64.load (i32.sub (local.get $end) (global.get $offer_bytes))))
    (local.set $point (if (result i64) (i32.and (local.get $kind) (i32.const 1))
      (then (call $share_of (local.get $total)))
      (else (call $one_of (i32.wrap_i64 (local.get $total))))))
    (local.set $start (i64.const 0))
    (block $found (loop $offers
      (br_if $found (i64.lt_s (local.get $point) (i64.load (local.get $offer))))
      (local.set $start (i64.load (local.get $offer)))
      (br_if $offers (i32.lt_u (local.tee $offer (i32.add (local.get $offer) (global.get $offer_bytes))) (local.get $end)))
      (unreachable)))
    (if (i64.ne (i64.load offset=16 (local.get $offer)) (i64.const 0))
      (then (call $open (local.get $offer) (i64.sub (local.get $point) (local.get $start)))))
    (local.set $row (i32.shl (i32.load offset=8 (local.get $offer)) (i32.const 3)))
    (i64.store (i32.add (global.get $fired) (local.get $row))
      (i64.add (i64.load (i32.add (global.get $fired) (local.get $row))) (i64.const 1)))
    (local.set $decisions (i64.add (local.get $decisions)
      (i64.and (i64.load (i32.add (global.get $rows) (local.get $row))) (i64.const 1))))
    (local.set $layer (call $fire (local.get $offer)))
    (br $step)))
  (i64.store (local.get $outcome) (local.get $layer))
  (i64.store offset=24 (local.get $outcome) (local.get $decisions)))

;; Settles an offer's last argument: the member whose share of the offer holds $point. Its byte is found from the
;; running counts of all eight at once, and then its bit likewise, since a loop's branches could not be foreseen.
(func $open (param $offer i32) (param $point i64) (local $lasts i64) (local $counts i64) (local $place i64)
  (local.set $lasts (i64.load offset=16 (local.get $offer)))
  (if (i64.ne (i64.load offset=24 (local.get $offer)) (i64.const 1))
    (then (local.set $point (i64.div_u (local.get $point) (i64.load offset=24 (local.get $offer))))))
  (local.set $counts (i64.mul (i64.const 0x0101010101010101)
    (i64x2.extract_lane 0 (i8x16.popcnt (i64x2.splat (local.get $lasts))))))
  (local.set $place (i64.shl (i64.popcnt (i64.and (i64.const 0x8080808080808080) (i64.sub
    (i64.or (i64.mul (local.get $point) (i64.const 0x0101010101010101)) (i64.const 0x8080808080808080))
    (local.get $counts)))) (i64.const 3)))
  (local.set $point (i64.sub (local.get $point)
    (i64.and (i64.shr_u (i64.shl (local.get $counts) (i64.const 8)) (local.get $place)) (i64.const 0xff))))
  (local.set $counts (i64.mul (i64.const 0x0101010101010101) (i64x2.extract_lane 0 (i8x16.popcnt (i64x2.splat
    (i64.and (i64.const 0x8040201008040201) (i64.mul (i64.const 0x0101010101010101)
      (i64.and (i64.shr_u (local.get $lasts) (local.get $place)) (i64.const 0xff)))))))))
  (local.set $place (i64.add (local.get $place) (i64.popcnt (i64.and (i64.const 0x8080808080808080) (i64.sub
    (i64.or (i64.mul (local.get $point) (i64.const 0x0101010101010101)) (i64.const 0x8080808080808080))
    (local.get $counts))))))
  (i64.store offset=32 (local.get $offer) (i64.add (i64.load offset=32 (local.get $offer)) (local.get $place))))

;; Leaves a share only to the timer's offers, or only to the others, and tells which.
(func $clock_or_not (param $end i32) (param $is_due i32) (result i32)
  (local $offer i32) (local $kinds i32) (local $wanted i32) (local $start i64) (local $total i64) (local $share i64)
  (local.set $offer (global.get $offers))
  (loop $offers
    (local.set $kinds (i32.or (local.get $kinds) (i32.shl (i32.const 1) (i32.and (i32.const 2)
      (i32.load (i32.add (global.get $rows) (i32.shl (i32.load offset=8 (local.get $offer)) (i32.const 3))))))))
    (br_if $offers (i32.lt_u (local.tee $offer (i32.add (local.get $offer) (global.get $offer_bytes))) (local.get $end))))
  (if (i32.ne (local.get $kinds) (i32.const 5)) (then (return (i32.eq (local.get $kinds) (i32.const 4)))))
  (local.set $wanted (i32.shl (local.get $is_due) (i32.const 1)))
  (local.set $offer (global.get $offers))
  (loop $offers
    (local.set $share (i64.sub (i64.load (local.get $offer)) (local.get $start)))
    (local.set $start (i64.load (local.get $offer)))
    (i64.store (local.get $offer) (local.tee $total (i64.add (local.get $total)
      (select (local.get $share) (i64.const 0) (i32.eq (local.get $wanted) (i32.and (i32.const 2)
        (i32.load (i32.add (global.get $rows) (i32.shl (i32.load offset=8 (local.get $offer)) (i32.const 3))))))))))
    (br_if $offers (i32.lt_u (local.tee $offer (i32.add (local.get $offer) (global.get $offer_bytes))) (local.get $end))))
  (local.get $is_due))
