#include "editor/viewport/Passes.h"

#include <QBlendEquation>
#include <QBlendEquationArguments>
#include <QCullFace>
#include <QDepthTest>
#include <QEffect>
#include <QFile>
#include <QFilterKey>
#include <QGraphicsApiFilter>
#include <QMaterial>
#include <QNoDepthMask>
#include <QRenderPass>
#include <QShaderProgram>
#include <QTechnique>

namespace carom {
namespace {

using namespace Qt3DRender;

QByteArray shaderCode(Pass pass, const QStringList& files)
{
    QByteArray code = "#version 330 core\n#define ROLLED ";
    if (pass == Pass::Stroke)
        code += "(roll.x > 0.0)\n";
    else
        code += pass == Pass::RolledPiece || pass == Pass::Pole ? "true\n" : "false\n";
    for (const QString& name : QStringList("common.glsl") + files) {
        QFile file(":/shaders/" + name);
        if (file.open(QIODevice::ReadOnly))
            code += file.readAll();
    }
    return code;
}

QShaderProgram* programOf(Pass pass)
{
    static const std::pair<QStringList, QString> files[]{
        {{"board.vert"}, "board.frag"},
        {{"piece.glsl", "shadow.vert"}, "shadow.frag"},
        {{"piece.glsl", "piece.vert"}, "piece.frag"},
        {{"piece.glsl", "piece.vert"}, "piece.frag"},
        {{"board.vert"}, "board.frag"},
        {{"piece.glsl", "piece.vert"}, "sheet.frag"},
        {{"stroke.vert"}, "stroke.frag"},
        {{"canvas.vert"}, "resolve.frag"},
        {{"canvas.vert"}, "enlarge.frag"},
        {{"card.vert"}, "card.frag"}};
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(shaderCode(pass, files[int(pass)].first));
    program->setFragmentShaderCode(shaderCode(pass, {files[int(pass)].second}));
    return program;
}

QRenderPass* renderPassOf(Pass pass)
{
    auto* renderPass = new QRenderPass;
    renderPass->addFilterKey(keyOf(pass));
    renderPass->setShaderProgram(programOf(pass));

    // Only pieces, their sheet and the pole hide one another; all else is in order by its pass.
    const bool piece = pass == Pass::Piece || pass == Pass::RolledPiece;
    auto* depthTest = new QDepthTest;
    depthTest->setDepthFunction(
        piece || pass == Pass::Pole || pass == Pass::Sheet ? QDepthTest::Less : QDepthTest::Always);
    renderPass->addRenderState(depthTest);
    if (!piece)
        renderPass->addRenderState(new QNoDepthMask);
    renderPass->addRenderState(new QCullFace);

    if (pass == Pass::Sheet || pass == Pass::Stroke || pass == Pass::Card) {
        auto* blend = new QBlendEquationArguments;
        blend->setSourceRgb(QBlendEquationArguments::SourceAlpha);
        blend->setDestinationRgb(QBlendEquationArguments::OneMinusSourceAlpha);
        blend->setSourceAlpha(QBlendEquationArguments::Zero);
        blend->setDestinationAlpha(QBlendEquationArguments::One);
        renderPass->addRenderState(blend);
        renderPass->addRenderState(new QBlendEquation);
    }
    return renderPass;
}

} // namespace

QFilterKey* keyOf(Pass pass)
{
    auto* key = new QFilterKey;
    key->setName("pass");
    key->setValue(int(pass));
    return key;
}

QEffect* makeEffect(std::initializer_list<Pass> passes, Qt3DCore::QNode* parent)
{
    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    for (const Pass pass : passes)
        technique->addRenderPass(renderPassOf(pass));
    auto* effect = new QEffect(parent);
    effect->addTechnique(technique);
    return effect;
}

QMaterial* makeMaterial(QEffect* effect)
{
    auto* material = new QMaterial;
    material->setEffect(effect);
    return material;
}

} // namespace carom
