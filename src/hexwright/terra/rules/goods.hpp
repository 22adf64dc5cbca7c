// What players pay with, and the bowls that hold their power.
#pragma once

#include <algorithm>

namespace hexwright::terra::rules {

/// A price, an income or a reward.
struct Goods {
  int coins = 0;
  int workers = 0;
  int priests = 0;
  int power = 0;
  int vp = 0;

  constexpr Goods& operator+=(const Goods& other) {
    coins += other.coins;
    workers += other.workers;
    priests += other.priests;
    power += other.power;
    vp += other.vp;
    return *this;
  }
  friend constexpr Goods operator+(Goods left, const Goods& right) { return left += right; }
  friend constexpr Goods operator*(const Goods& goods, int times) {
    return {goods.coins * times, goods.workers * times, goods.priests * times, goods.power * times,
            goods.vp * times};
  }
  friend constexpr bool operator==(const Goods&, const Goods&) = default;
};

/// The tokens in bowls I, II and III.
struct Bowls {
  int first = 0;
  int second = 0;
  int third = 0;

  [[nodiscard]] constexpr int tokens() const { return first + second + third; }
  /// The power that can still be gained.
  [[nodiscard]] constexpr int room() const { return 2 * first + second; }
  /// The power that could be spent after burning all that can be burnt.
  [[nodiscard]] constexpr int spendable() const { return third + second / 2; }

  /// What does not fit is lost.
  constexpr void gain(int power) {
    const int to_second = std::min(power, first);
    const int to_third = std::min(power - to_second, second + to_second);
    first -= to_second;
    second += to_second - to_third;
    third += to_third;
  }
  constexpr void spend(int power) {
    third -= power;
    first += power;
  }
  constexpr void burn(int power) {
    second -= 2 * power;
    third += power;
  }
  /// Tokens leave the game from the lowest bowl that has any.
  constexpr void discard(int count) {
    for (int* bowl : {&first, &second, &third}) {
      const int taken = std::min(count, *bowl);
      *bowl -= taken;
      count -= taken;
    }
  }

  friend constexpr bool operator==(const Bowls&, const Bowls&) = default;
};

}  // namespace hexwright::terra::rules
