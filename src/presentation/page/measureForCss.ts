/** Gives the style sheets two things that only measuring can tell: the notices' height, and whether a form overflows. */
export function measureForCss(root: HTMLElement): void {
  const markOverflow = (): void => {
    const form = root.querySelector('.form');
    form?.toggleAttribute('data-overflows', form.scrollHeight - form.scrollTop - form.clientHeight > 24);
  };
  const measure = (): void => {
    const notices = root.firstElementChild!;
    // Measuring forces a layout. During play there is no notice and no form, so nothing is measured.
    document.body.style.setProperty('--notices', `${notices.firstChild ? notices.clientHeight : 0}px`);
    markOverflow();
  };
  new MutationObserver(measure).observe(root, { childList: true, subtree: true, characterData: true });
  addEventListener('resize', measure);
  addEventListener('scroll', markOverflow, true);
}
