//! Large raster files, read by libtiff, libvips and Pillow.

use crate::support::folder::Folder;

#[test]
#[ignore = "needs libtiff and libvips"]
fn libtiff_and_libvips_read_a_tiff_of_one_pass_and_of_two() {
    for (line, is_two_passes) in
        [("carpet 8", false), ("carpet 9 --width 4001 --color-by level", true)]
    {
        let folder = Folder::new();
        let tiff = folder.run(&format!("{line} -f tiff")).succeeds();
        assert_eq!(tiff.len() > 8 << 20, is_two_passes, "{line}");
        folder.write("a.tif", tiff).run(&format!("{line} a.png")).succeeds();
        let compare = "tiffinfo -D a.tif > /dev/null && vips relational a.tif a.png same.v equal && vips min same.v";
        assert_eq!(folder.shell(compare).prints().trim(), "255.000000", "{line}");
    }
}

#[test]
#[ignore = "needs Pillow"]
fn pillow_reads_the_pixels_of_the_png() {
    let script = "from PIL import Image; import sys; \
        print(len({Image.open(name).convert('RGBA').tobytes() for name in sys.argv[1:]}))";
    for line in [
        "carpet 8",
        "carpet 7 --fg navy",
        "pascal-3 7",
        "carpet 6 --color-by level",
        "sierpinski 5",
        "carpet 5 --bg none",
    ] {
        let folder = Folder::new();
        folder.run(&format!("{line} a.png a.tif a.bmp a.gif")).succeeds();
        assert_eq!(
            folder.shell(&format!("/usr/bin/python3 -c \"{script}\" a.*")).prints(),
            "1\n",
            "{line}"
        );
    }
}

#[test]
#[ignore = "needs OpenCV and scikit-image"]
fn opencv_reads_every_tiff_and_scikit_image_the_grey_ones() {
    let script = "import cv2, skimage.io, skimage.util; png = cv2.imread('a.png'); \
        assert (cv2.imread('a.tif') == png).all(); \
        grey = skimage.util.img_as_ubyte(skimage.io.imread('a.tif')); \
        print(grey.shape == png.shape[:2] and (grey == png[..., 0]).all())";
    for (line, is_grey) in [
        ("carpet 3", true),
        ("carpet 8", true),
        ("carpet 3 --fg white --bg black", true),
        ("carpet 3 --fg gray", true),
        ("carpet 3 --width 100", true),
        ("pascal-3 3 --palette gray,black", true),
        ("pascal-3 3 --palette gray,black --width 100", true),
        ("carpet 3 --fg navy", false),
        ("pascal-3 3", false),
        ("carpet 5 --color-by level --width 100", false),
    ] {
        let folder = Folder::new();
        folder.run(&format!("{line} a.tif a.png")).succeeds();
        assert_eq!(folder.python(script).prints() == "True\n", is_grey, "{line}");
    }
}
