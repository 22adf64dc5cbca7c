#include "report.hpp"

namespace hexwright::bench {

void terra_benchmarks() {}

}  // namespace hexwright::bench
