#include "hexwright/terra/rules/payment.hpp"

#include <algorithm>

namespace hexwright::terra::rules {
namespace {

/// What is bought with what.
struct Trades {
  int power = 0;  ///< Spent in all.
  int priests_by_power = 0;
  int workers_by_power = 0;
  int workers_by_priests = 0;
  int coins_by_power = 0;
  int coins_by_vp = 0;
  int coins_by_workers = 0;
  int coins_by_priests = 0;
  bool enough = false;

  friend bool operator==(const Trades&, const Trades&) = default;
};

/// Spends up to `eager` power before any spare goods, and the rest of it after them.
Trades plan_trades(const Player& player, const Goods& price, int eager) {
  Trades trades{.priests_by_power = std::max(price.priests - player.priests, 0)};
  trades.power = price.power + power_per_priest * trades.priests_by_power;
  int workers = price.workers - player.workers;
  int coins = price.coins - player.coins;
  int spare_priests = player.priests - price.priests;
  const auto take = [](int& wanted, int available) {
    const int taken = std::max(std::min(wanted, available), 0);
    wanted -= taken;
    return taken;
  };
  const auto buy = [&](int& wanted, int rate, int limit) {
    const int bought = take(wanted, (limit - trades.power) / rate);
    trades.power += rate * bought;
    return bought;
  };
  const int all = player.bowls.spendable();
  trades.workers_by_power = buy(workers, power_per_worker, eager);
  trades.workers_by_priests = take(workers, spare_priests);
  spare_priests -= trades.workers_by_priests;
  trades.workers_by_power += buy(workers, power_per_worker, all);
  trades.coins_by_power = buy(coins, 1, eager);
  if (player.faction->sells_vp) trades.coins_by_vp = take(coins, player.vp);
  trades.coins_by_workers = take(coins, -workers);
  trades.coins_by_power += buy(coins, 1, all);
  trades.coins_by_priests = take(coins, spare_priests);
  trades.enough = workers <= 0 && coins <= 0 && trades.power <= all &&
                  price.priests + player.priests_placed <= player.priest_limit;
  return trades;
}

Payment as_payment(const Player& player, const Trades& trades) {
  Payment payment;
  if (trades.power > player.bowls.third) {
    payment.push_back(Action::burn(trades.power - player.bowls.third));
  }
  const auto add = [&](int gained, Resource to, Resource from, int rate = 1) {
    if (gained > 0) payment.push_back(Action::convert(gained * rate, from, gained, to));
  };
  add(trades.priests_by_power, Resource::priests, Resource::power, power_per_priest);
  if (trades.priests_by_power > 0 && player.faction->walks_rivers()) {
    payment.push_back(Action::keep_priest());
  }
  add(trades.workers_by_power, Resource::workers, Resource::power, power_per_worker);
  add(trades.workers_by_priests, Resource::workers, Resource::priests);
  add(trades.coins_by_power, Resource::coins, Resource::power);
  add(trades.coins_by_vp, Resource::coins, Resource::vp);
  add(trades.coins_by_workers, Resource::coins, Resource::workers);
  add(trades.coins_by_priests, Resource::coins, Resource::priests);
  return payment;
}

}  // namespace

ShortList<Payment, 2> ways_to_pay(const Player& player, const Goods& price) {
  ShortList<Payment, 2> ways;
  if (price.coins <= player.coins && price.workers <= player.workers &&
      price.priests <= player.priests && price.power <= player.bowls.third) {
    ways.push_back({});
    return ways;
  }
  const Trades by_power = plan_trades(player, price, player.bowls.spendable());
  if (by_power.enough) ways.push_back(as_payment(player, by_power));
  if (by_power.power == price.power) return ways;
  const bool burns = by_power.enough && by_power.power > player.bowls.third;
  const Trades by_goods = plan_trades(player, price, burns ? player.bowls.third : 0);
  if (by_goods.enough && by_goods != by_power) ways.push_back(as_payment(player, by_goods));
  return ways;
}

}  // namespace hexwright::terra::rules
