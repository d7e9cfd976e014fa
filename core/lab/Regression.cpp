#include "core/lab/Regression.h"

#include <algorithm>
#include <cmath>

namespace carom {

Regression::Regression(std::span<const std::vector<double>> inputs, std::span<const double> outputs,
                       double ridge)
    : m_means(inputs.front().size()), m_scales(m_means), m_weights(m_means)
{
    const size_t size = m_means.size();
    const auto count = double(inputs.size());
    for (const double output : outputs)
        m_mean += output / count;
    for (size_t column = 0; column < size; ++column) {
        double variance = 0;
        for (const auto& input : inputs)
            m_means[column] += input[column] / count;
        for (const auto& input : inputs)
            variance +=
                (input[column] - m_means[column]) * (input[column] - m_means[column]) / count;
        m_scales[column] = variance > 1e-14 ? 1 / std::sqrt(variance) : 0;
    }

    // The normal equations, with their right side as the last column. The ridge keeps every pivot
    // above 0.
    std::vector<std::vector<double>> rows(size);
    for (size_t row = 0; row < size; ++row) {
        rows[row].resize(size + 1);
        rows[row][row] = ridge * count;
        for (size_t sample = 0; sample < inputs.size(); ++sample) {
            for (size_t column = 0; column <= size; ++column)
                rows[row][column] +=
                    scaled(inputs[sample], row) *
                    (column < size ? scaled(inputs[sample], column) : outputs[sample] - m_mean);
        }
    }
    for (size_t pivot = 0; pivot < size; ++pivot) {
        for (size_t row = 0; row < size; ++row) {
            const double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
            for (size_t column = pivot; column <= size; ++column)
                rows[row][column] -= factor * rows[pivot][column];
        }
    }
    for (size_t row = 0; row < size; ++row)
        m_weights[row] = rows[row][size] / rows[row][row];
}

double Regression::at(std::span<const double> input, double reach) const
{
    double output = m_mean;
    for (size_t column = 0; column < m_weights.size(); ++column)
        output += m_weights[column] * std::clamp(scaled(input, column), -reach, reach);
    return output;
}

} // namespace carom
