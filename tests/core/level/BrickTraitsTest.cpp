#include "core/level/BrickTraits.h"
#include "tests/core/support/FieldCount.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {

class BrickTraitsTest : public QObject {
    Q_OBJECT

private slots:
    void everyMemberOfAKindIsATraitOrOnlyDescribesIt()
    {
        const std::array describing{"key",         "name",  "color",     "texture",
                                    "unknownKeys", "token", "properties"};
        QCOMPARE(brickTraits().size() + describing.size(), fieldCount<BrickKind>());
    }

    void eachRowSeesItsOwnTraitAlone()
    {
        for (const BrickTrait& trait : brickTraits()) {
            if (!trait.property)
                continue;
            BrickKind kind;
            trait.property->set(kind, trait.property->defaultValue + 1);
            for (const BrickTrait& other : brickTraits())
                QCOMPARE(other.isIn(kind), &other == &trait);
        }
    }

    void theTableAnswersForItsUsers()
    {
        QVERIFY(playsAlike({.score = 5, .pattern = Pattern::Wood}, {}));
        QVERIFY(!playsAlike({.grows = U"r"}, {}));
        QVERIFY(isPlain({.hits = 3}) && !isPlain({.invisible = true}));
        QCOMPARE(emblemOf({.deadly = true, .explodes = true}), Emblem::Deadly);
        QVERIFY(tagsOf({.pierceable = true}).empty());
        QCOMPARE(tagsOf({.indestructible = true, .pierceable = true}).size(), 2U);
    }
};

CAROM_TEST(BrickTraitsTest)

} // namespace carom::test

#include "BrickTraitsTest.moc"
