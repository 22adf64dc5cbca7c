#include "hexwright/terra/bots/network.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <span>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#elif defined(__x86_64__)
#include <immintrin.h>
#endif

namespace hexwright::terra::bots {
namespace {

struct Change {
  const std::int16_t* out;
  const std::int16_t* in;
};

[[gnu::always_inline]] inline int dot(const std::int16_t* left, const std::int16_t* right,
                                      int size) {
#ifdef __wasm_simd128__
  // Other compilers find this instruction for themselves.
  v128_t sums = wasm_i32x4_splat(0);
  for (int i = 0; i < size; i += 16) {
    const auto part = [&](int at) {
      return wasm_i32x4_dot_i16x8(wasm_v128_load(left + at), wasm_v128_load(right + at));
    };
    sums = wasm_i32x4_add(sums, wasm_i32x4_add(part(i), part(i + 8)));
  }
  return wasm_i32x4_extract_lane(sums, 0) + wasm_i32x4_extract_lane(sums, 1) +
         wasm_i32x4_extract_lane(sums, 2) + wasm_i32x4_extract_lane(sums, 3);
#else
  int sum = 0;
  for (int i = 0; i < size; ++i) sum += left[i] * right[i];
  return sum;
#endif
}

[[gnu::always_inline]] inline void add_changes(std::span<const Change> changes, Width width,
                                               std::int16_t* __restrict sums) {
  // Held in registers while all the changes are added. Unsigned, so that they may wrap round.
  using Lanes [[gnu::vector_size(32), gnu::may_alias]] = std::uint16_t;
  constexpr int parts = Width::strip * sizeof(std::int16_t) / sizeof(Lanes);
  for (int column = 0; column < width.row(); column += Width::strip) {
    Lanes held[parts];  // NOLINT(modernize-avoid-c-arrays): std::array would drop the attributes.
    auto* kept = reinterpret_cast<Lanes*>(sums + column);
#pragma GCC unroll 16
    for (int part = 0; part < parts; ++part) held[part] = kept[part];
    for (const Change& change : changes) {
      const auto* in = reinterpret_cast<const Lanes*>(change.in + column);
      const auto* out = reinterpret_cast<const Lanes*>(change.out + column);
#pragma GCC unroll 16
      for (int part = 0; part < parts; ++part) held[part] += in[part] - out[part];
    }
#pragma GCC unroll 16
    for (int part = 0; part < parts; ++part) kept[part] = held[part];
  }
}

/// What a unit of the head adds to the output, in parts of `weight_one` squared.
std::int64_t output_of(int unit, int sum, Width width, const std::int16_t* head) {
  return std::int64_t{std::max(sum / weight_one + head[width.head_biases() + unit], 0)} *
         head[width.head_outputs() + unit];
}

/// Brings the sums up to date, and gives the head's output.
std::int64_t run_layers(std::span<const Change> changes, Width width, std::int16_t* sums,
                        const std::int16_t* head) {
  add_changes(changes, width, sums);
  const int size = width.hidden();
  std::array<std::int16_t, widest.hidden()> hidden;
  for (int i = 0; i < size; ++i) {
    hidden[i] = std::min<std::int16_t>(std::max<std::int16_t>(sums[i], 0), hidden_top);
  }
  std::int64_t output = 0;
  for (int unit = 0; unit < head_size; ++unit) {
    output += output_of(unit, dot(hidden.data(), head + unit * size, size), width, head);
  }
  return output;
}

#ifdef __x86_64__
[[gnu::target("avx2")]] std::int64_t run_wide(std::span<const Change> changes, Width width,
                                              std::int16_t* __restrict sums,
                                              const std::int16_t* head) {
  add_changes(changes, width, sums);
  const int parts = width.hidden() / 16;
  const auto* summed = reinterpret_cast<const __m256i*>(sums);
  const auto* weights = reinterpret_cast<const __m256i*>(head);
  std::int64_t output = 0;
  // Eight units at a time, so that each part of the hidden layer is clipped only twice.
  for (int first = 0; first < head_size; first += 8, weights += 8 * parts) {
    __m256i dots[8]{};  // NOLINT(modernize-avoid-c-arrays): as above.
    for (int part = 0; part < parts; ++part) {
      const __m256i hidden = _mm256_min_epi16(
          _mm256_max_epi16(summed[part], _mm256_setzero_si256()), _mm256_set1_epi16(hidden_top));
#pragma GCC unroll 8
      for (int unit = 0; unit < 8; ++unit) {
        dots[unit] =
            _mm256_add_epi32(dots[unit], _mm256_madd_epi16(hidden, weights[unit * parts + part]));
      }
    }
    const __m256i low =
        _mm256_hadd_epi32(_mm256_hadd_epi32(dots[0], dots[1]), _mm256_hadd_epi32(dots[2], dots[3]));
    const __m256i high =
        _mm256_hadd_epi32(_mm256_hadd_epi32(dots[4], dots[5]), _mm256_hadd_epi32(dots[6], dots[7]));
    alignas(32) std::array<int, 8> totals;
    _mm256_store_si256(reinterpret_cast<__m256i*>(totals.data()),
                       _mm256_add_epi32(_mm256_permute2x128_si256(low, high, 0x20),
                                        _mm256_permute2x128_si256(low, high, 0x31)));
    for (int unit = 0; unit < 8; ++unit) {
      output += output_of(first + unit, totals[unit], width, head);
    }
  }
  return output;
}
#endif

/// On the widest vectors that the processor has. The result is the same.
std::int64_t run(std::span<const Change> changes, Width width, std::int16_t* sums,
                 const std::int16_t* head) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return run_wide(changes, width, sums, head);
#endif
  return run_layers(changes, width, sums, head);
}

using Slots = std::array<std::uint8_t, slot_count>;

/// A bit for each of the 64 slots from `first` on in which the two differ.
std::uint64_t differing(const Slots& one, const Slots& other, int first) {
  static_assert(std::endian::native == std::endian::little);
  constexpr std::uint64_t low_bits = 0x7F7F7F7F7F7F7F7F;
  constexpr std::uint64_t gathers_top_bits = 0x0002040810204081;
  std::uint64_t bits = 0;
  for (int slot = first; slot < std::min(first + 64, slot_count); slot += 8) {
    std::uint64_t left = 0;
    std::uint64_t right = 0;
    std::memcpy(&left, &one[slot], 8);
    std::memcpy(&right, &other[slot], 8);
    const std::uint64_t bytes = left ^ right;
    const std::uint64_t tops = (((bytes & low_bits) + low_bits) | bytes) & ~low_bits;
    bits |= (tops * gathers_top_bits >> 56) << (slot - first);
  }
  return bits;
}

}  // namespace

Network::Network(const Weights& weights)
    : width_(weights.width), rows_(weights.rows.begin(), weights.rows.end()) {
  const int size = width_.head();
  heads_.reserve(stage_count * rules::faction_count * size);
  for (int stage = 0; stage < stage_count; ++stage) {
    for (int faction = 0; faction < rules::faction_count; ++faction) {
      const std::int16_t* first = &weights.heads[stage * size];
      const std::int16_t* second = &weights.heads[(stage_count + faction) * size];
      for (int i = 0; i < size; ++i) {
        heads_.push_back(static_cast<std::int16_t>(first[i] + second[i]));
      }
    }
  }
}

Value Network::estimate(const Inputs& inputs, Accumulator& accumulator) const {
  std::array<Change, slot_count> changes;
  std::size_t count = 0;
  const int size = width_.row();
  for (int first = 0; first < slot_count; first += 64) {
    for (std::uint64_t rest = differing(accumulator.slots, inputs.slots, first); rest != 0;
         rest &= rest - 1) {
      const int slot = first + std::countr_zero(rest);
      const std::int16_t* rows = &rows_[feature_layout.first_row[slot] * size];
      changes[count] = {rows + accumulator.slots[slot] * size, rows + inputs.slots[slot] * size};
      __builtin_prefetch(changes[count++].in);
    }
  }
  accumulator.slots = inputs.slots;
  const std::int16_t* head =
      &heads_[(inputs.stage * rules::faction_count + inputs.faction) * width_.head()];
  const std::int64_t output =
      run({changes.data(), count}, width_, accumulator.sums.data(), head) +
      std::int64_t{accumulator.sums[width_.hidden() + inputs.stage]} * weight_one;
  return static_cast<Value>(output * vp_per_output * one_vp / (weight_one * weight_one));
}

}  // namespace hexwright::terra::bots
