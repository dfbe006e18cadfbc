;; The Mersenne Twister, seeded and read as Python's `random` does it, so that a seed gives the same games.
;;
;; Seeding is a chain of 1,247 multiplications, each waiting for the last, and would take as long as a game. So eight
;; games are seeded side by side: word N of game G lies at $twister + 32 N + 4 G.

(global $lane (mut i32) (i32.const 0))
(global $next_word (mut i32) (i32.const 0))

(func $begin_twister (local $n i32) (local $word i32)
  (local.set $word (i32.const 19650218))
  (loop $words
    (i32.store (i32.add (global.get $first_twister) (i32.shl (local.get $n) (i32.const 2))) (local.get $word))
    (local.set $n (i32.add (local.get $n) (i32.const 1)))
    (local.set $word (i32.add (local.get $n)
      (i32.mul (i32.const 1812433253) (i32.xor (local.get $word) (i32.shr_u (local.get $word) (i32.const 30))))))
    (br_if $words (i32.lt_u (local.get $n) (i32.const 624)))))

;; Seeds the games from $number on, whose numbers share their high half. The key is a game's number and then the
;; seed: $length words, at most 623. At $key, each has 32 bytes, with its place added and repeated for each game.
(func $seed (param $number i32) (param $length i32)
  (local $at i32) (local $from i32) (local $key i32) (local $keys_end i32) (local $end i32)
  (local $low v128) (local $high v128) (local $word v128) (local $factor v128) (local $count v128)
  (v128.store (global.get $key) (i32x4.add (i32x4.splat (local.get $number)) (v128.const i32x4 0 1 2 3)))
  (v128.store offset=16 (global.get $key) (i32x4.add (i32x4.splat (local.get $number)) (v128.const i32x4 4 5 6 7)))
  (local.set $keys_end (i32.add (local.tee $key (global.get $key)) (i32.shl (local.get $length) (i32.const 5))))
  (local.set $end (i32.add (local.tee $at (global.get $twister)) (i32.const 19936)))
  (local.set $low (local.tee $high (v128.load32_splat (local.tee $from (global.get $first_twister)))))
  (local.set $factor (i32x4.splat (i32.const 1664525)))
  (loop $words  ;; 1 to 623
    (local.set $at (i32.add (local.get $at) (i32.const 32)))
    (local.set $word (v128.load32_splat (local.tee $from (i32.add (local.get $from) (i32.const 4)))))
    (v128.store (local.get $at) (local.tee $low (i32x4.add (v128.load (local.get $key)) (v128.xor (local.get $word)
      (i32x4.mul (local.get $factor) (v128.xor (local.get $low) (i32x4.shr_u (local.get $low) (i32.const 30))))))))
    (v128.store offset=16 (local.get $at) (local.tee $high (i32x4.add (v128.load offset=16 (local.get $key)) (v128.xor (local.get $word)
      (i32x4.mul (local.get $factor) (v128.xor (local.get $high) (i32x4.shr_u (local.get $high) (i32.const 30))))))))
    (local.set $key (i32.add (local.get $key) (i32.const 32)))
    (local.set $key (select (global.get $key) (local.get $key) (i32.eq (local.get $key) (local.get $keys_end))))
    (br_if $words (i32.lt_u (local.get $at) (local.get $end))))
  (local.set $at (i32.add (global.get $twister) (i32.const 32)))
  (v128.store (local.get $at) (local.tee $low (i32x4.add (v128.load (local.get $key))
    (call $stirred (v128.load (local.get $at)) (local.get $low) (local.get $factor)))))
  (v128.store offset=16 (local.get $at) (local.tee $high (i32x4.add (v128.load offset=16 (local.get $key))
    (call $stirred (v128.load offset=16 (local.get $at)) (local.get $high) (local.get $factor)))))
  (local.set $factor (i32x4.splat (i32.const 1566083941)))
  (local.set $count (local.tee $word (i32x4.splat (i32.const 1))))
  (loop $words  ;; 2 to 623
    (local.set $at (i32.add (local.get $at) (i32.const 32)))
    (local.set $count (i32x4.add (local.get $count) (local.get $word)))
    (v128.store (local.get $at) (local.tee $low (i32x4.sub (v128.xor (v128.load (local.get $at))
      (i32x4.mul (local.get $factor) (v128.xor (local.get $low) (i32x4.shr_u (local.get $low) (i32.const 30)))))
      (local.get $count))))
    (v128.store offset=16 (local.get $at) (local.tee $high (i32x4.sub (v128.xor (v128.load offset=16 (local.get $at))
      (i32x4.mul (local.get $factor) (v128.xor (local.get $high) (i32x4.shr_u (local.get $high) (i32.const 30)))))
      (local.get $count))))
    (br_if $words (i32.lt_u (local.get $at) (local.get $end))))
  (local.set $at (i32.add (global.get $twister) (i32.const 32)))
  (v128.store (local.get $at)
    (i32x4.sub (call $stirred (v128.load (local.get $at)) (local.get $low) (local.get $factor)) (local.get $word)))
  (v128.store offset=16 (local.get $at) (i32x4.sub
    (call $stirred (v128.load offset=16 (local.get $at)) (local.get $high) (local.get $factor)) (local.get $word)))
  (v128.store (global.get $twister) (local.tee $word (i32x4.splat (i32.const 0x80000000))))
  (v128.store offset=16 (global.get $twister) (local.get $word)))

(func $stirred (param $word v128) (param $last v128) (param $factor v128) (result v128)
  (v128.xor (local.get $word)
    (i32x4.mul (local.get $factor) (v128.xor (local.get $last) (i32x4.shr_u (local.get $last) (i32.const 30))))))

(func $take_lane (param $game i32)
  (global.set $lane (i32.add (global.get $twister) (i32.shl (local.get $game) (i32.const 2))))
  (global.set $next_word (i32.const 0)))

;; Each word is renewed only as it is read, since most games read few.
(func $random_word (result i32) (local $at i32) (local $next i32) (local $far i32) (local $y i32)
  (local.set $next (i32.add (local.tee $at (global.get $next_word)) (i32.const 32)))
  (local.set $next (select (i32.const 0) (local.get $next) (i32.eq (local.get $next) (i32.const 19968))))
  (local.set $far (i32.add (local.get $at)
    (select (i32.const 12704) (i32.const -7264) (i32.lt_u (local.get $at) (i32.const 7264)))))
  (global.set $next_word (local.get $next))
  (local.set $y (i32.or
    (i32.and (i32.load (local.tee $at (i32.add (global.get $lane) (local.get $at)))) (i32.const 0x80000000))
    (i32.and (i32.load (i32.add (global.get $lane) (local.get $next))) (i32.const 0x7fffffff))))
  (i32.store (local.get $at) (local.tee $y (i32.xor
    (i32.xor (i32.load (i32.add (global.get $lane) (local.get $far))) (i32.shr_u (local.get $y) (i32.const 1)))
    (i32.and (i32.sub (i32.const 0) (i32.and (local.get $y) (i32.const 1))) (i32.const 0x9908b0df)))))
  (local.set $y (i32.xor (local.get $y) (i32.shr_u (local.get $y) (i32.const 11))))
  (local.set $y (i32.xor (local.get $y) (i32.and (i32.shl (local.get $y) (i32.const 7)) (i32.const 0x9d2c5680))))
  (local.set $y (i32.xor (local.get $y) (i32.and (i32.shl (local.get $y) (i32.const 15)) (i32.const 0xefc60000))))
  (i32.xor (local.get $y) (i32.shr_u (local.get $y) (i32.const 18))))

;; int(random() * total)
(func $share_of (param $total i64) (result i64)
  (i64.trunc_f64_s (f64.mul (f64.convert_i64_s (local.get $total)) (f64.mul (f64.const 0x1p-53) (f64.convert_i64_s
    (i64.or (i64.shl (i64.extend_i32_u (i32.shr_u (call $random_word) (i32.const 5))) (i64.const 26))
      (i64.extend_i32_u (i32.shr_u (call $random_word) (i32.const 6)))))))))

;; The index that choice() takes.
(func $one_of (param $total i32) (result i64) (local $index i32)
  (loop $again
    (local.set $index (i32.shr_u (call $random_word) (i32.clz (local.get $total))))
    (br_if $again (i32.ge_u (local.get $index) (local.get $total))))
  (i64.extend_i32_u (local.get $index)))
