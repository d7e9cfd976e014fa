#include "editor/commands/FuzzyMatch.h"

#include <QStringList>

#include <algorithm>
#include <utility>
#include <vector>

namespace carom {
namespace {

constexpr int noMatch = -1'000'000;
constexpr int wordStartBonus = 3;
constexpr int runBonus = 4;

QString folded(const QString& text)
{
    QString letters = text.normalized(QString::NormalizationForm_D).toCaseFolded();
    letters.removeIf([](QChar letter) { return letter.isMark(); });
    return letters;
}

/// The best of all the ways to find `word` in `text`; negative if there is none.
int wordScore(const QString& word, const QString& text)
{
    // At i + 1, the best score of the letters so far with the last of them at i.
    std::vector<int> last(text.size() + 1, noMatch);
    int floor = 0;
    for (const QChar letter : word) {
        std::vector<int> next(last.size(), noMatch);
        int earlier = std::exchange(floor, noMatch);
        for (qsizetype i = 0; i < text.size(); ++i) {
            earlier = std::max(earlier, last[i]);
            if (text[i] != letter)
                continue;
            const bool startsWord = i == 0 || !text[i - 1].isLetterOrNumber();
            next[i + 1] = std::max(earlier, last[i] + runBonus) + (startsWord ? wordStartBonus : 0);
        }
        last = std::move(next);
    }
    return std::ranges::max(last);
}

} // namespace

std::optional<int> fuzzyScore(const QString& query, const QString& text)
{
    const QString letters = folded(text);
    int total = 0;
    for (const QString& word : folded(query).split(' ', Qt::SkipEmptyParts)) {
        const int score = wordScore(word, letters);
        if (score < 0)
            return {};
        total += score;
    }
    return total;
}

} // namespace carom
