import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.function.Consumer;
import javax.imageio.ImageIO;

/**
 * Draws the matchstick emoji. They differ in shape as well as colour, and are outlined to show on light and dark themes.
 * Run it from the project's root: {@code java discord-adapter/art/DrawEmoji.java}
 */
class DrawEmoji {
    static final Color WOOD = new Color(0xF0C27B);
    static final Color BARK = new Color(0x8A5A24);
    static final Color HEAD = new Color(0xE0352B);
    static final Color CHAR = new Color(0x4A4643);
    static final Color GOLD = new Color(0xFFC83D);
    static final Color SMOKE = new Color(0x9AA0A6);

    public static void main(String[] arguments) throws IOException {
        save("stick", g -> match(g, HEAD, 124));
        save("lifted", g -> {
            g.setColor(GOLD);
            g.fill(new RoundRectangle2D.Double(30, 114, 68, 12, 12, 12));
            g.translate(-3, 0);
            g.rotate(Math.toRadians(32), 64, 60);
            g.fill(new Ellipse2D.Double(35, -2, 58, 62));
            match(g, HEAD, 104);
        });
        save("just_taken", g -> {
            outlined(g, new RoundRectangle2D.Double(54, 86, 20, 38, 6, 6), CHAR, SMOKE);
            Path2D wisp = new Path2D.Double();
            wisp.moveTo(64, 72);
            wisp.curveTo(26, 46, 102, 38, 62, 10);
            g.setStroke(new BasicStroke(11, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            g.draw(wisp);
        });
        save("flame", g -> {
            outlined(g, new RoundRectangle2D.Double(54, 70, 20, 54, 6, 6), WOOD, BARK);
            outlined(g, flame(40, 3, 92), new Color(0xF4732C), HEAD);
            outlined(g, flame(20, 40, 88), GOLD, GOLD);
        });
        save("gone", g -> {
            g.setColor(new Color(0x99888D94, true));
            g.fill(new Ellipse2D.Double(53, 100, 22, 22));
        });
    }

    static void match(Graphics2D g, Color head, int foot) {
        outlined(g, new RoundRectangle2D.Double(54, 36, 20, foot - 36, 6, 6), WOOD, BARK);
        outlined(g, new Ellipse2D.Double(46, 6, 36, 44), head, head.darker());
        g.setColor(new Color(0x90FFFFFF, true));
        g.fill(new Ellipse2D.Double(54, 14, 8, 13));
    }

    static Shape flame(int halfWidth, int tip, int base) {
        double belly = base - (base - tip) / 3.0;
        Path2D flame = new Path2D.Double();
        flame.moveTo(68, tip);
        flame.curveTo(68, tip + 18, 64 + halfWidth, belly - 18, 64 + halfWidth * 0.85, belly);
        flame.curveTo(64 + halfWidth * 0.85, base + 8, 64 - halfWidth * 0.85, base + 8, 64 - halfWidth * 0.85, belly);
        flame.curveTo(64 - halfWidth, belly - 22, 52, tip + 12, 68, tip);
        return flame;
    }

    static void outlined(Graphics2D g, Shape shape, Color fill, Color line) {
        g.setColor(fill);
        g.fill(shape);
        g.setColor(line);
        g.setStroke(new BasicStroke(4, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(shape);
    }

    static void save(String name, Consumer<Graphics2D> picture) throws IOException {
        BufferedImage image = new BufferedImage(128, 128, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = image.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        picture.accept(g);
        ImageIO.write(image, "png", new File("discord-adapter/src/main/resources/laststick/discord/nim_" + name + ".png"));
    }
}
