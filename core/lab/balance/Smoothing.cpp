#include "core/lab/balance/Smoothing.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

/// Pools neighbours that run the wrong way into their mean. `way` is 1 for rising, or -1.
std::vector<double> monotone(std::span<const double> values, std::span<const double> weights,
                             double way)
{
    struct Pool {
        double mean;
        double weight;
        size_t count;
    };
    std::vector<Pool> pools;
    for (size_t index = 0; index < values.size(); ++index) {
        Pool pool{values[index], weights[index], 1};
        for (; !pools.empty() && (pool.mean - pools.back().mean) * way < 0; pools.pop_back()) {
            const Pool& last = pools.back();
            pool = {(pool.mean * pool.weight + last.mean * last.weight) /
                        (pool.weight + last.weight),
                    pool.weight + last.weight, pool.count + last.count};
        }
        pools.push_back(pool);
    }
    std::vector<double> row;
    for (const Pool& pool : pools)
        row.insert(row.end(), pool.count, pool.mean);
    return row;
}

} // namespace

std::vector<double> smoothed(std::span<const double> values, std::span<const double> weights)
{
    const auto errorOf = [&](const std::vector<double>& row) {
        double error = 0;
        for (size_t index = 0; index < row.size(); ++index)
            error += weights[index] * (row[index] - values[index]) * (row[index] - values[index]);
        return error;
    };
    const std::vector<double> stairs = std::ranges::min(
        {monotone(values, weights, 1), monotone(values, weights, -1)}, {}, errorOf);
    // Rounding off the stairs keeps them in order.
    std::vector<double> row = stairs;
    for (size_t index = 1; index + 1 < row.size(); ++index)
        row[index] +=
            (stairs[index - 1] + stairs[index + 1] - 2 * stairs[index]) / (3 + weights[index]);
    return row;
}

} // namespace carom
